import { useWords } from "../../runtime/context";
import { SafeImage } from "../../ui/pictures/SafeImage";
import logo from "./logo.svg?inline";

export function Logo({ className }: { className: string | undefined }) {
  const words = useWords("boot", "common");
  return (
    <SafeImage src={logo} alt={words.bootLogo} fallback={words.iconFailed} className={className} />
  );
}
