export type { DialogCommand as DialogAction } from './elements/dialog.js';
