// Tells tsc what the pages hold: their elements, their own events, and the vendored Idiomorph.

interface HTMLElementTagNameMap {
  "card-picker": import("./static/js/games/card-picker.js").CardPicker;
  "local-time": import("./static/js/local-time.js").LocalTime;
  "terra-orders": import("./static/js/games/warlords-of-terra/orders.js").TerraOrders;
  "turn-clock": import("./static/js/turn-clock.js").TurnClock;
  "order-picker": import("./static/js/phone/order-picker.js").OrderPicker;
  "war-map": import("./static/js/map/war-map.js").WarMap;
}

interface GlobalEventHandlersEventMap {
  acted: CustomEvent<{ fields: Record<string, unknown>; receipt: object }>;
  briefed: Event;
  "game:drawn": Event;
  "game:move": CustomEvent<{ type: string }>;
  morphing: Event;
  moved: Event;
  "orders-drawn": Event;
  move: CustomEvent<{ type: string }>;
  pick: CustomEvent<{ province: string; x?: number; y?: number }>;
  "turn-played": Event;
  /** The server's answer, which depends on where the file went. */
  uploaded: CustomEvent;
}

// A selector that names a tag, such as "button#undo", finds that kind of element.
type Before<Text, Mark extends string> = Text extends `${infer Head}${Mark}${string}` ? Head : Text;
type Tags = HTMLElementTagNameMap & Omit<SVGElementTagNameMap, keyof HTMLElementTagNameMap>;
type OfTag<Tag> = Tag extends keyof Tags ? Tags[Tag] : HTMLElement;
type Selected<Selector> = Selector extends `${infer One}, ${infer Others}`
  ? Selected<One> | Selected<Others>
  : Selector extends `${string} ${infer Inner}`
    ? Selected<Inner>
    : OfTag<Before<Before<Before<Before<Selector, "#">, ".">, "[">, ":">>;

interface ParentNode {
  querySelector<Selector extends string>(selector: Selector): Selected<Selector> | null;
  querySelectorAll<Selector extends string>(selector: Selector): NodeListOf<Selected<Selector>>;
}

interface Element {
  closest<Selector extends string>(selector: Selector): Selected<Selector> | null;
}

// Listeners sit on the document or a region, and hear of the elements inside it.
type TargetOf<Type> = Type extends "input" | "change"
  ? HTMLInputElement
  : Type extends "submit"
    ? HTMLFormElement
    : HTMLElement;

interface Document {
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type] & { target: TargetOf<Type> }) => void,
    options?: AddEventListenerOptions,
  ): void;
}

interface HTMLElement {
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type] & { target: TargetOf<Type> }) => void,
    options?: AddEventListenerOptions,
  ): void;
}

declare const Idiomorph: {
  morph(
    region: Element,
    html: string,
    options: {
      morphStyle: "innerHTML" | "outerHTML";
      ignoreActiveValue: boolean;
      callbacks: {
        beforeNodeMorphed(old: Node, fresh: Node): boolean;
        beforeAttributeUpdated(attribute: string, element: Element): boolean;
      };
    },
  ): void;
};

interface Array<T> {
  findLast(test: (item: T) => unknown): T | undefined;
}
