import { decodeEntities } from './markup';

export interface Tag {
  /** Without its prefix: "t" for both `<w:t>` and `<t>`. */
  name: string;
  /** 1 for a start tag, -1 for an end tag and 0 for an empty one. */
  step: number;
  attributes: string;
  /** The text between this tag and the next. */
  text: string;
}

/** The tags of an Office file's XML, in order, less all that lies within those named `unseen`. */
export function* tagsOf(xml: string, unseen: string[] = []): Generator<Tag> {
  let unseenDepth = 0;
  for (const [, closing, name = '', attributes = '', text = ''] of xml.matchAll(
    /<(\/?)(?:\w{1,20}:)?(\w+)(\s[^<>]*|\/)?>([^<]*)/g,
  )) {
    const step = attributes.endsWith('/') ? 0 : closing ? -1 : 1;
    if (unseen.includes(name)) unseenDepth += step;
    else if (unseenDepth === 0) yield { name, step, attributes, text: text && decodeEntities(text) };
  }
}

export function attribute({ attributes }: Tag, name: string): string {
  const [, quote = '"', rest = ''] = attributes.split(new RegExp(`[\\s:]${name}=(["'])`), 3);
  return decodeEntities(rest.slice(0, rest.indexOf(quote)));
}
