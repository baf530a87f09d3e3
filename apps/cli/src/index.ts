export {
  defineAnalyzer,
  defineExporter,
  defineParser,
  definePlugin,
  defineTransform,
  TftraceError,
} from "@tftrace/core";
