// The globals that a solution may use. They are typed loosely, to admit each version of the queues.

interface GridcoachCollection {
  [member: string]: any;
}

interface GridcoachCollectionType {
  new <T = any>(order?: GridcoachOrder<T> | Iterable<T>, values?: Iterable<T>): GridcoachCollection;
  fromArray<T = any>(values: T[], order?: GridcoachOrder<T>): GridcoachCollection;
}

type GridcoachOrder<T> =
  | ((a: T | any, b: T | any) => unknown)
  | { compare?: (a: T | any, b: T | any) => unknown; priority?: (value: T | any) => unknown };

type PriorityQueue<_T = any> = GridcoachCollection;
type MinPriorityQueue<_T = any> = GridcoachCollection;
type MaxPriorityQueue<_T = any> = GridcoachCollection;
type Heap<_T = any> = GridcoachCollection;
type MinHeap<_T = any> = GridcoachCollection;
type MaxHeap<_T = any> = GridcoachCollection;
type Queue<_T = any> = GridcoachCollection;
type Deque<_T = any> = GridcoachCollection;
type Stack<_T = any> = GridcoachCollection;

declare const PriorityQueue: GridcoachCollectionType;
declare const MinPriorityQueue: GridcoachCollectionType;
declare const MaxPriorityQueue: GridcoachCollectionType;
declare const Heap: GridcoachCollectionType;
declare const MinHeap: GridcoachCollectionType;
declare const MaxHeap: GridcoachCollectionType;
declare const Queue: GridcoachCollectionType;
declare const Deque: GridcoachCollectionType;
declare const Stack: GridcoachCollectionType;

declare const _: any;
declare const Buffer: any;
declare const console: any;
declare const module: any;
declare const performance: any;
declare const process: any;
declare function require(name: string): any;
declare function structuredClone<T>(value: T): T;

/** Hands over the cost table, to be shown if the answer is wrong. */
declare function gridcoachTable(costs: unknown): void;
declare function gridcoachEntry(find: () => unknown): void;
declare function gridcoachMember(owner: unknown, name: string): unknown;
