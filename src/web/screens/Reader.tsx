import type { ReactNode } from "react";
import { StopMusic } from "../music/StopMusic";
import { Reader } from "../reader/Reader";

export default function ReaderScreen({ children }: { children?: ReactNode }) {
  return <Reader corner={<StopMusic place="corner" />}>{children}</Reader>;
}
