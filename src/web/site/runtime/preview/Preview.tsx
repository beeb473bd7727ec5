// Only `hompy dev` publishes this chunk.
import { type ComponentType, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { UPDATE_EVENT, type UpdateRequest } from "../../../../model/build/liveReload";
import { RevisionContext, type Runtime } from "../context";
import { takeInBuild } from "./takeInBuild";

type Root = ComponentType<{ runtime: Runtime }>;

/** Wraps the app, so that it shows each new build in place. */
export function withUpdates(App: Root): Root {
  /** The last update. Updates take turns, since each starts from what the one before it left. */
  let last: Promise<boolean> | undefined;

  return function Preview({ runtime }) {
    const [revision, setRevision] = useState(0);
    useEffect(() => {
      const render = () => flushSync(() => setRevision((count) => count + 1));
      function update(): Promise<boolean> {
        last = Promise.resolve(last).then(() => takeInBuild(runtime, render).catch(() => false));
        return last;
      }
      // Another language's runtime has missed the updates so far.
      if (last) void update().then((isDone) => isDone || location.reload());
      function onUpdate(event: Event): void {
        const { detail } = event as CustomEvent<UpdateRequest>;
        const go = (path: string) =>
          Promise.resolve(last).then(() => runtime.navigation?.go(path, { replace: true }));
        detail.result = detail.path ? go(detail.path).then(() => true) : update();
      }
      addEventListener(UPDATE_EVENT, onUpdate);
      return () => removeEventListener(UPDATE_EVENT, onUpdate);
    }, [runtime]);
    return (
      <RevisionContext value={revision}>
        <App runtime={runtime} />
      </RevisionContext>
    );
  };
}
