export const isPrivateFolder = (name: string) => /^_?(drafts?|private)$/i.test(name);
