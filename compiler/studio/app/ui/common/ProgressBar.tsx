import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Progress } from "../../engine/messaging";

/** Work that is quicker than this shows no bar. */
const patienceMs = 400;

interface Props {
  label: string;
  progress: Progress | undefined;
  onCancel: () => void;
}

export function ProgressBar({ label, progress, onCancel }: Props): JSX.Element | null {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLong, patienceMs, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isLong) return null;
  return (
    <div class="progress">
      <div>
        <strong role="status">{label}</strong>
        {progress && (
          <span>
            {progress.stage} {progress.done.toLocaleString()} of {progress.total.toLocaleString()}
          </span>
        )}
        {progress ? (
          <progress key="known" aria-label={label} value={progress.done} max={progress.total} />
        ) : (
          <progress aria-label={label} />
        )}
      </div>
      <button onClick={onCancel}>Cancel</button>
    </div>
  );
}
