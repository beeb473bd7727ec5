import { escapeHtml } from "../../model/text/escape";

/** The start of a page outside the app, which search engines skip. It leaves `head` open. */
export const noindexHead = (language: string, csp: string) => `<!doctype html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${escapeHtml(csp)}">
<meta name="robots" content="noindex">`;
