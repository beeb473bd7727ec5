import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { APPLICATIONS_FOLDER, RESUME_NAMES } from "../../content/folder/fileNames";
import { extensionOf } from "../../model/build/files";
import { RESUME_FORMATS } from "../../model/resume/design";
import type { ResumeFlags } from "./writeResumes";

const hasResume = (directory: string) =>
  RESUME_NAMES.some((name) => existsSync(join(directory, name)));

async function resume(file: string, directory: string, flags: ResumeFlags): Promise<void> {
  const format = RESUME_FORMATS.find((one) => one === extensionOf(file));
  if (!format) throw new InvalidArgumentError(`"${file}" must end in .pdf, .docx, .txt or .md.`);
  if (flags.letter && flags.for === undefined && !flags.all)
    throw new InvalidArgumentError("A letter belongs to an application. Name one with --for.");
  // People run this beside the application that they are editing.
  const isInside = basename(resolve(directory)) === APPLICATIONS_FOLDER && !hasResume(directory);
  const site = isInside ? join(directory, "..") : directory;
  await (await import("./writeResumes")).writeResumes(file, format, site, flags);
}

export function addResumeCommand(program: Command): void {
  program
    .command("resume")
    .summary("write the resume to send, as PDF, Word, text or Markdown")
    .description(
      "Write your resume, or the one for an application: a file in applications/ that selects from it. FILE is replaced if it exists, and refused where the site would publish it.",
    )
    .argument("<FILE>", "ends in .pdf, .docx, .txt or .md")
    .argument("[DIR]", "the site folder", ".")
    .option("--for <NAME>", "the application in applications/NAME.yaml")
    .addOption(
      new Option("--all", "every application, each with its name added to FILE").conflicts("for"),
    )
    .option("--letter", "the application's cover letter, in place of its resume")
    .addOption(
      new Option(
        "--language <TAG>",
        "the general resume in another of the site's languages",
      ).conflicts(["for", "all"]),
    )
    .addHelpText(
      "after",
      `
Examples:
  hompy resume general.docx
  hompy resume applications/acme.pdf --for acme
  hompy resume applications/acme-letter.pdf --for acme --letter
  hompy resume applications/resume.pdf --all     (resume-acme.pdf, resume-globex.pdf, …)`,
    )
    .action(resume);
}
