import { useEffect, useState } from "react";
import { LogOn } from "./LogOn";
import { Panel } from "./Panel";
import type { OwnerSession } from "./session";

export function OwnerApp() {
  const [session, setSession] = useState<OwnerSession>();
  useEffect(() => () => void session?.close(), [session]);
  if (!session) return <LogOn onLogOn={setSession} />;
  // If a pending deletion fails, stay logged on to show the error.
  const logOff = async () => (await session.close()) && setSession(undefined);
  return <Panel session={session} onLogOff={logOff} />;
}
