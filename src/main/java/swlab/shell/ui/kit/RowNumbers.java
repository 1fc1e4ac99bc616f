package swlab.shell.ui.kit;

import javafx.collections.ObservableListBase;

/** The items of a long list or table: its row numbers, from 0. They are not stored, so a million take no memory. */
public final class RowNumbers extends ObservableListBase<Integer> {
    private final int size;

    public RowNumbers(int size) {
        this.size = size;
    }

    @Override
    public Integer get(int index) {
        return index;
    }

    @Override
    public int size() {
        return size;
    }
}
