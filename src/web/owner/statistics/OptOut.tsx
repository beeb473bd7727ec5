import { useState } from "react";
import { readOptOut, writeOptOut } from "../../site/ui/optOut";
import form from "../form.module.css";
import { words } from "../site";

export function OptOut() {
  const [isOut, setOut] = useState(readOptOut);
  function choose(wanted: boolean): void {
    writeOptOut(wanted);
    setOut(readOptOut());
  }
  return (
    <label className={form.check}>
      <input
        type="checkbox"
        checked={isOut === true}
        disabled={isOut === undefined}
        onChange={({ target }) => choose(target.checked)}
      />
      {words.leaveOut} {isOut === undefined && words.noStorage}
    </label>
  );
}
