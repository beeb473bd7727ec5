import { type ReactNode, useEffect, useState } from "react";
import { useRuntime, useWords } from "../../runtime/context";
import { FailureNotice } from "../../runtime/loading/FailureNotice";
import { GoneError } from "../../runtime/loading/fetchData";

type Load<Data> = (() => Promise<Data>) | undefined;

/**
 * Runs `load` whenever its identity or the build changes. Until it settles, `data` is the previous
 * result, and `isCurrent` is false. `failure` is a notice with Retry.
 */
export function useData<Data>(load: Load<Data>): {
  data?: Data;
  isCurrent: boolean;
  failure?: ReactNode;
} {
  const words = useWords("common");
  const { dataUrl } = useRuntime().data;
  const [result, setResult] = useState<{
    load?: Load<Data>;
    dataUrl?: string;
    data?: Data;
    error?: unknown;
  }>({});
  const isCurrent = result.load === load && result.dataUrl === dataUrl;
  useEffect(() => {
    if (!load || isCurrent) return;
    let isWanted = true;
    load().then(
      (data) => isWanted && setResult({ load, dataUrl, data }),
      (error: unknown) => isWanted && setResult({ load, dataUrl, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [load, dataUrl, isCurrent]);

  // Once the site has been rebuilt, only a reload can find its data.
  const retry = () => (result.error instanceof GoneError ? location.reload() : setResult({}));
  const hasFailed = isCurrent && "error" in result;
  return {
    data: load && result.data,
    isCurrent,
    failure: hasFailed && (
      <FailureNotice words={words} failure={words.featureFailed} onRetry={retry} />
    ),
  };
}
