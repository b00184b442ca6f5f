export { settings as useSettings } from '../records/records';
