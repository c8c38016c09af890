up = up
right = right
down = down
left = left

not-a-size = “{ $value }” is not a size. Write width x height, such as 20x10.
not-a-point = “{ $value }” is not a position. Write x,y from 0 at the top left, such as 3,0.
not-a-color = “{ $value }” is not a colour. Write six hexadecimal digits, such as #008000.
unknown-setting = There is no setting “{ $name }”. The settings are: { $known }.
missing-value = “{ $name }” has no value. Write name=value.
bad-number = { $name } must be a whole number from { $min } to { $max }, not “{ $value }”.
bad-size = { $name } must be width x height, from { $min } to { $max }, not “{ $value }”.
bad-choice = { $name } must be one of { $known }, not “{ $value }”.
bad-seed = { $name } must be a whole number from 0 to 18446744073709551615, not “{ $value }”.
too-long = { $name } is too long. The limit is { $max } characters.
setting-conflict = { $name } cannot be combined with { $other }. Change one of them.
setting-preset = Preset
setting-with-value = { $name } “{ $value }”
