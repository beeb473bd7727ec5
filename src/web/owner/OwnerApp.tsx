import { useEffect, useState } from "react";
import { LogOn } from "./LogOn";
import { Panel } from "./Panel";
import type { OwnerSession } from "./session";

export function OwnerApp() {
  const [session, setSession] = useState<OwnerSession>();
  useEffect(() => () => void session?.close(), [session]);
  if (!session) return <LogOn onLogOn={setSession} />;
  // After a deletion that failed, the panel stays to say so.
  const logOff = async () => (await session.close()) && setSession(undefined);
  return <Panel session={session} onLogOff={logOff} />;
}
