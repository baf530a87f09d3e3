/** Matches the text as it is typed, in any case, and captures it. */
export const literalPattern = (text: string): RegExp =>
  new RegExp(`(${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i");
