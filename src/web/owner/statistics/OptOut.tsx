import { useState } from "react";
import { readOptOut, writeOptOut } from "../../site/ui/optOut";
import form from "../form.module.css";
import { words } from "../site";

export function OptOut() {
  const [isOptedOut, setOptedOut] = useState(readOptOut);
  function choose(wanted: boolean): void {
    writeOptOut(wanted);
    setOptedOut(readOptOut());
  }
  return (
    <label className={form.check}>
      <input
        type="checkbox"
        checked={isOptedOut === true}
        disabled={isOptedOut === undefined}
        onChange={({ target }) => choose(target.checked)}
      />
      {words.leaveOut} {isOptedOut === undefined && words.noStorage}
    </label>
  );
}
