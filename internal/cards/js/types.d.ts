// What the card tools answer. The Go side is in the directory above.

export interface Stat { label: string; value: number | string; unit?: string }
export interface Item { id: string; title: string; detail: string }

export interface Field {
  name: string; label: string; value: string;
  suffix?: string; placeholder?: string; keypad?: string; type?: string; wide?: boolean;
}

export interface Line { id: string; mark: string; title: string; label: string; fields: Field[]; fixed: Record<string, string> }

export interface Row {
  id: string; exercise: string; name: string; done: string; left: string;
  hint?: string; warning?: string; superset?: boolean; logged: Line[]; todo: Line[];
}

export interface Rest { after_set: string; ends_ms: number; seconds: number; added_s: number }

export interface Workout {
  id: string; status: "live" | "finished" | "gone"; name: string; detail: string;
  stats?: Stat[]; rows: Row[]; records?: Item[]; fields?: Field[]; activity?: boolean;
  next?: string; last?: string; progress: number; rest?: Rest; repeats?: Item[]; briefing: string;
}

export interface WorkoutReply {
  now_ms: number; revision: number; card?: Workout;
  changes?: string[]; warnings?: string[]; change_id?: string; undoable?: boolean;
}

export interface Point { label: string; value: number; day?: number }
export interface Chart { name: string; title: string; unit: string; bars: boolean; points: Point[] }

export interface Summary {
  weeks: number; exercise: string; detail: string;
  stats: Stat[]; charts: Chart[]; muscles?: Point[]; records?: Item[]; exercises: Item[];
}

// What the host sends, as far as the cards use it.

export type DisplayMode = "inline" | "pip" | "fullscreen";

export interface HostContext {
  theme?: string;
  styles?: { variables?: Record<string, string | undefined> };
  displayMode?: DisplayMode;
  availableDisplayModes?: DisplayMode[];
  safeAreaInsets?: Record<string, number>;
}

export interface ToolResult { _meta?: Record<string, string>; structuredContent?: any }
