export * from '../store/book/names';
