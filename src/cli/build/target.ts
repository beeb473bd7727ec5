import { type Command, Option } from "commander";

const TARGETS = ["static", "cloudflare"] as const;

export interface TargetOptions {
  target?: (typeof TARGETS)[number];
}

export function addTargetOption(command: Command): Command {
  const help = "any file host, or Cloudflare with the counter and the guestbook (default: static)";
  return command.addOption(new Option("--target <HOST>", help).choices(TARGETS));
}
