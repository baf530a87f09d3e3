/** SARIF reads `{0}` as a placeholder and `[text](1)` as a link. Brackets are escaped only where one could form. */
export function literal(text: string): string {
  const withoutPlaceholders = text.replace(/[{}]/g, "$&$&");
  return text.includes("](") ? withoutPlaceholders.replace(/[[\]\\]/g, "\\$&") : withoutPlaceholders;
}
