/** What tells which object a request is about. */
export interface Asked {
  readonly url?: string | undefined;
  readonly body?: string | undefined;
  readonly objectId?: string | undefined;
  readonly objectPath?: string | undefined;
}

/**
 * What a provider did on behalf of one resource, which no line names: a whole call or, where its lines have no call's
 * id, one request with its retries and the polling that it began.
 */
export interface ErrandDraft {
  readonly provider: string | undefined;
  readonly callId: string | undefined;
  readonly rpc: string | undefined;
  readonly resourceType: string | undefined;
  readonly firstSeq: number;
  readonly startMs: number | undefined;
  /** Its start is logged, as that of every call of its provider then is. */
  readonly announced: boolean;
  /** It went on at least until this time. */
  lastMs: number | undefined;
  /** `lastMs` is the provider's own time for the call's end, with no delay in it. */
  exact: boolean;
  /** Its first few, which are enough to tell what it is about. */
  requests: readonly Asked[];
  /** The error that it was answered with. */
  diagnostic: string | undefined;
}

export type Errand = Readonly<ErrandDraft>;

/** Something that the report keeps, whose owner is that of an errand. */
export interface PartOf<Part> {
  readonly part: Part;
  readonly errand: Errand;
}
