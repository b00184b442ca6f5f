export { KINDS } from '../kinds';
