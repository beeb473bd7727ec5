import type { Avatar } from "../../../../model/room/avatars";
import { useAddress } from "../../runtime/context";

const FIGURES = import.meta.glob<string>("./*.png", { eager: true, import: "default" });

/** A little pixel figure, at twice its own size unless its class says otherwise. */
export function Minimi({
  avatar,
  alt = "",
  className,
}: {
  avatar: Avatar;
  alt?: string;
  className: string | undefined;
}) {
  const src = useAddress(FIGURES[`./${avatar}.png`] ?? "");
  return <img className={className} src={src} alt={alt} width={48} height={72} loading="lazy" />;
}
