art-credit = Figures: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0 (creativecommons.org/licenses/by/4.0)

theme-garden = Garden
theme-garden-task = Help the rabbit find the carrot
theme-pantry = Pantry
theme-pantry-task = Help the mouse find the cheese
theme-hive = Beehive
theme-hive-task = Help the bee find the flower
theme-reef = Reef
theme-reef-task = Help the fish find the shell
theme-jungle = Jungle
theme-jungle-task = Help the monkey find the banana
theme-ice = Ice
theme-ice-task = Help the penguin find the fish
theme-castle = Castle
theme-castle-task = Help the dragon find the castle
theme-space = Space
theme-space-task = Help the rocket reach the planet
