// The JSON that `quadrille_play::screen` serializes.

export interface Widget {
  kind: {
    name: string;
    min: number;
    max: number;
    step: number;
    position: number;
    multiline: boolean;
    numeric: boolean;
    photo: boolean;
    accent: string;
    options: [value: string, label: string][];
  };
  id: string;
  label: string;
  value: string;
  help: string;
  icon: string | null;
  illustration: [revision: number, width: number, height: number] | null;
  style: "plain" | "primary" | "quiet" | "icon";
  accent: string | null;
  checked: boolean | null;
  enabled: boolean;
  is_invalid: boolean;
  wide_only: boolean;
  children: Widget[];
}

export interface Screen {
  kind: string;
  language: string;
  title: string;
  theme: Record<string, string>;
  reduced_motion: boolean;
  board_label: string | null;
  are_stats_drawn: boolean;
  status: string;
  captures_input: boolean;
  header: Widget[];
  touch_buttons: Widget[];
  card: Widget[];
  body: Widget[];
  dialog: Widget[];
  notice: Widget[];
}
