package swlab.window;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A list of fixed length whose copies share each page until one of them writes to it. Copies of windows are kept in
 * these, so a copy of a copy takes little time and room. A window that was not made by copying keeps a plain array,
 * which is faster.
 */
final class Pages<T> extends AbstractList<T> implements RandomAccess {
    private static final int BITS = 8;
    private static final int PAGE = 1 << BITS;

    private final int size;
    private final @Nullable Object[][] pages;
    private final boolean[] owned;

    private Pages(int size, @Nullable Object[][] pages) {
        this.size = size;
        this.pages = pages;
        this.owned = new boolean[pages.length];
    }

    static <T> Pages<T> filled(int size, @Nullable T item) {
        @Nullable Object[] page = new Object[Math.min(size, PAGE)];
        Arrays.fill(page, item);
        @Nullable Object[][] pages = new Object[Math.floorDiv(size - 1, PAGE) + 1][];
        Arrays.fill(pages, page);
        return new Pages<>(size, pages);
    }

    static <T> Pages<T> copyOf(List<T> list) {
        if (list instanceof Pages<T> paged) {
            Arrays.fill(paged.owned, false);
            return new Pages<>(paged.size, paged.pages.clone());
        }
        Pages<T> copy = filled(list.size(), null);
        for (int i = 0; i < list.size(); i++) {
            copy.put(i, list.get(i));
        }
        return copy;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // only items are stored, and a ring knows which of its slots are empty
    public T get(int index) {
        return (T) pages[index >>> BITS][index & (PAGE - 1)];
    }

    @Override
    public T set(int index, T item) {
        T old = get(index);
        put(index, item);
        return old;
    }

    void put(int index, @Nullable T item) {
        int page = index >>> BITS;
        if (!owned[page]) {
            pages[page] = pages[page].clone();
            owned[page] = true;
        }
        pages[page][index & (PAGE - 1)] = item;
    }

    @Override
    public int size() {
        return size;
    }
}
