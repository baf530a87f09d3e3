import type { Run } from "../model/report.ts";

/** Whether the input has what the command printed, as text or as `-json`. */
export const showsConsole = ({ forms }: Pick<Run, "forms">): boolean =>
  forms.includes("console") || forms.includes("console-json");
