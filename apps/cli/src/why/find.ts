import { parseVertex, type Resource, type Run, TftraceError } from "@tftrace/core";
import { suggest } from "@tftrace/core/internal";

/** What an address that the user typed stands for. */
export interface Subject {
  address: string;
  /** Its vertex in the configuration. */
  block: string;
  instances: Resource[];
}

export function findSubject({ resources, blocks, configuration }: Run, typed: string): Subject {
  const { address, block } = parseVertex(typed);
  const exact = resources.filter((resource) => resource.address === address);
  // An address may leave out any of its keys, to mean all such instances.
  const covers = ({ address: candidate }: Resource) => {
    const parsed = parseVertex(candidate);
    return parsed.block === block && (address === block || candidate.startsWith(`${address}[`));
  };
  const instances = exact.length > 0 ? exact : resources.filter(covers);
  const configured = [...blocks.map((each) => each.address), ...configuration.vertices.map(({ name }) => name)];
  if (instances.length > 0 || configured.includes(address)) return { address, block, instances };

  const near = suggest(typed, [...resources.map((each) => each.address), ...configured]);
  const hint =
    near.length > 0 ? `Did you mean ${near.join(" or ")}?` : "`tftrace export -f mermaid` shows what it has.";
  throw new TftraceError("usage", `This run has nothing called ${typed}. ${hint}`);
}
