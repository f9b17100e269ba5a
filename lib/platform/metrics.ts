import type { Attributes, Meter } from "@opentelemetry/api";
import type { MeterProvider } from "@opentelemetry/sdk-metrics";
import { version } from "@/package.json";
import { log } from "./log";
import { settings } from "./settings";
import { singleton, takeSingleton } from "./singleton";

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300];
const TOKENS = [16, 64, 256, 1024, 4096, 16_384, 65_536, 262_144];

const HISTOGRAMS = {
  "http.server.request.duration": { unit: "s", buckets: SECONDS },
  "launchloom.tool.duration": { unit: "s", buckets: SECONDS },
  "launchloom.job.duration": { unit: "s", buckets: SECONDS },
  "gen_ai.client.operation.duration": { unit: "s", buckets: SECONDS },
  "gen_ai.client.token.usage": { unit: "{token}", buckets: TOKENS },
};

async function startProvider(): Promise<MeterProvider> {
  const [sdk, { OTLPMetricExporter }, resources] = await Promise.all([
    import("@opentelemetry/sdk-metrics"),
    import("@opentelemetry/exporter-metrics-otlp-http"),
    import("@opentelemetry/resources"),
  ]);
  const own = { "service.name": "launchloom", "service.version": version, "service.instance.id": crypto.randomUUID() };
  const fromEnvironment = resources.detectResources({ detectors: [resources.envDetector] });
  const reader = new sdk.PeriodicExportingMetricReader({
    exporter: new OTLPMetricExporter(),
    exportIntervalMillis: settings().OTEL_METRIC_EXPORT_INTERVAL,
  });
  return new sdk.MeterProvider({
    resource: resources.resourceFromAttributes(own).merge(fromEnvironment),
    readers: [reader],
  });
}

const warn = (err: unknown) => log().warn({ err }, "Metrics failed");

/** Nothing is loaded, kept or sent unless the operator has named a collector. */
export function withMeter(use: (meter: Meter) => void): void {
  const { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_EXPORTER_OTLP_METRICS_ENDPOINT } = settings();
  if (!OTEL_EXPORTER_OTLP_ENDPOINT && !OTEL_EXPORTER_OTLP_METRICS_ENDPOINT) return;
  singleton("metrics", startProvider)
    .then((provider) => use(provider.getMeter("launchloom")))
    .catch(warn);
}

/** Attributes take few values, and never a user's text or ids. */
export function measure(name: keyof typeof HISTOGRAMS, value: number, attributes: Attributes): void {
  withMeter((meter) => {
    const { unit, buckets } = HISTOGRAMS[name];
    const create = () => meter.createHistogram(name, { unit, advice: { explicitBucketBoundaries: buckets } });
    singleton(`metric:${name}`, create).record(value, attributes);
  });
}

export const secondsSince = (started: number): number => (performance.now() - started) / 1000;

/** Sends what is left, for a process that is about to end. */
export async function closeMetrics(): Promise<void> {
  await takeSingleton<Promise<MeterProvider>>("metrics")
    ?.then((provider) => provider.shutdown({ timeoutMillis: 2000 }))
    .catch(warn);
}
