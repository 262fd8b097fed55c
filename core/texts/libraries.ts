// A bundle of its own: these are megabytes of code, which would slow the start of every command and job.
export { eld } from 'eld/extrasmall';
export { Parser } from 'htmlparser2';
export { convertToHtml, images } from 'mammoth';
export { getDocumentProxy } from 'unpdf';
