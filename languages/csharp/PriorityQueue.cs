// The PriorityQueue of .NET 6, which mono lacks. Its compiler crashes on tuple syntax over type parameters.

using System.Linq;

namespace System.Collections.Generic
{
    public class PriorityQueue<TElement, TPriority>
    {
        private readonly List<ValueTuple<TElement, TPriority>> heap = new List<ValueTuple<TElement, TPriority>>();

        public PriorityQueue(IComparer<TPriority> comparer = null)
        {
            Comparer = comparer ?? Comparer<TPriority>.Default;
        }

        public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer = null) : this(comparer)
        {
            heap.Capacity = initialCapacity;
        }

        public PriorityQueue(IEnumerable<ValueTuple<TElement, TPriority>> items, IComparer<TPriority> comparer = null) : this(comparer)
        {
            EnqueueRange(items);
        }

        public IComparer<TPriority> Comparer { get; }

        public int Count => heap.Count;

        public IReadOnlyCollection<ValueTuple<TElement, TPriority>> UnorderedItems => heap;

        public void Clear() => heap.Clear();

        public void Enqueue(TElement element, TPriority priority)
        {
            heap.Add(ValueTuple.Create(element, priority));
            for (var at = Count - 1; at > 0 && Precedes(at, (at - 1) / 2); at = (at - 1) / 2)
            {
                Swap(at, (at - 1) / 2);
            }
        }

        public void EnqueueRange(IEnumerable<ValueTuple<TElement, TPriority>> items)
        {
            foreach (var item in items)
            {
                Enqueue(item.Item1, item.Item2);
            }
        }

        public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
        {
            EnqueueRange(elements.Select(element => ValueTuple.Create(element, priority)));
        }

        public TElement Peek()
        {
            if (Count == 0)
            {
                throw new InvalidOperationException("Queue empty.");
            }
            return heap[0].Item1;
        }

        public TElement Dequeue()
        {
            var first = Peek();
            Swap(0, Count - 1);
            heap.RemoveAt(Count - 1);
            for (int at = 0, child = 1; child < Count; at = child, child = 2 * at + 1)
            {
                if (child + 1 < Count && Precedes(child + 1, child))
                {
                    child++;
                }
                if (!Precedes(child, at))
                {
                    break;
                }
                Swap(at, child);
            }
            return first;
        }

        public TElement EnqueueDequeue(TElement element, TPriority priority)
        {
            Enqueue(element, priority);
            return Dequeue();
        }

        public TElement DequeueEnqueue(TElement element, TPriority priority)
        {
            var first = Dequeue();
            Enqueue(element, priority);
            return first;
        }

        public bool TryPeek(out TElement element, out TPriority priority)
        {
            var first = heap.FirstOrDefault();
            element = first.Item1;
            priority = first.Item2;
            return Count > 0;
        }

        public bool TryDequeue(out TElement element, out TPriority priority)
        {
            var found = TryPeek(out element, out priority);
            if (found)
            {
                Dequeue();
            }
            return found;
        }

        private bool Precedes(int a, int b) => Comparer.Compare(heap[a].Item2, heap[b].Item2) < 0;

        private void Swap(int a, int b)
        {
            var held = heap[a];
            heap[a] = heap[b];
            heap[b] = held;
        }
    }
}
