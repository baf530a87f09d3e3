/** Replaces what no text format can hold, such as ESC or half a surrogate pair, with `�`. Tabs and line breaks stay. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");
