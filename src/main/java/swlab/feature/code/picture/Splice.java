package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How a list changed in one step: at one place, some items gave way to others. */
record Splice(int at, List<Item> removed, List<Item> added, int kept) {
    /** Among equal items the change could be at either end; {@code frontFirst} settles it. */
    static Splice between(List<Item> before, List<Item> after, boolean frontFirst) {
        int most = Math.min(before.size(), after.size());
        int tail = frontFirst ? commonTail(before, after, most) : 0;
        int head = 0;
        while (head < most - tail && before.get(head).equals(after.get(head))) {
            head++;
        }
        tail = commonTail(before, after, most - head);
        return new Splice(
                head,
                before.subList(head, before.size() - tail),
                after.subList(head, after.size() - tail),
                head + tail);
    }

    /** The items of one list that another lacks, whatever their order. */
    static List<Item> missing(List<Item> all, List<Item> from) {
        Map<Item, Integer> present = new HashMap<>();
        from.forEach(item -> present.merge(item, 1, Integer::sum));
        List<Item> missing = new ArrayList<>();
        for (Item item : all) {
            if (present.merge(item, -1, Integer::sum) < 0) {
                missing.add(item);
            }
        }
        return missing;
    }

    boolean isNone() {
        return removed.isEmpty() && added.isEmpty();
    }

    boolean onlyAdds() {
        return removed.isEmpty() && !added.isEmpty();
    }

    boolean onlyRemoves() {
        return added.isEmpty() && !removed.isEmpty();
    }

    /** When nothing was kept, the change is at both ends. */
    boolean atFront() {
        return at == 0;
    }

    boolean atBack() {
        return at == kept;
    }

    private static int commonTail(List<Item> before, List<Item> after, int most) {
        int tail = 0;
        while (tail < most && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        return tail;
    }
}
