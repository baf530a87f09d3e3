import { groupBy, type Run } from "@tftrace/core";
import { isRevised, type Subject, type Subjects } from "./subjects.ts";

export const isManagedChange = ({ action }: Subject): boolean => action !== undefined && action !== "read";

const moduleOf = ({ modulePath }: Subject) => modulePath.join(".");

/**
 * For an instance, the only change that its `replace_triggered_by` can name, if just one other resource of its module
 * changes. The graph rules out nothing, since that of a plan's JSON lacks these very edges.
 */
export function soleTriggerIn(run: Run, { all }: Subjects): (subject: Subject) => Subject | undefined {
  let byModule: Map<string, Map<string, Subject[]>> | undefined;
  return (subject) => {
    byModule ??= new Map(
      [...groupBy(showsEveryRevision(run, all) ? all.filter(isManagedChange) : [], moduleOf)].map(
        ([module, changes]) => [module, groupBy(changes, ({ block }) => block)],
      ),
    );
    const blocks = byModule.get(moduleOf(subject));
    if (blocks?.size !== 2) return undefined;
    const [only, another] = [...blocks].find(([block]) => block !== subject.block)?.[1] ?? [];
    return another ? undefined : only;
  };
}

/** A document is read whole. Of any other plan, only its totals show that it is no excerpt. */
function showsEveryRevision({ plan, forms }: Run, all: readonly Subject[]): boolean {
  if (!plan?.totals) return forms.every((form) => form === "graph");
  const shown = all.filter((subject) => isRevised(subject) || subject.action === "delete");
  return shown.length >= plan.totals.change + plan.totals.destroy;
}
