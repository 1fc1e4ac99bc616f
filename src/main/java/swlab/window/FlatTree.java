package swlab.window;

import static swlab.window.Preconditions.requireNotEmpty;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.aggregation.Aggregation;

/**
 * A complete binary tree in an array, whose leaves are a ring, for any associative aggregation. Node 1 is the root,
 * node i combines nodes 2i and 2i + 1, and a free leaf holds the empty aggregate.
 *
 * <p>With c leaves a push or a pop takes log₂ c combines, and an eval at most twice that. The tree doubles when it is
 * full and halves when a quarter is left; rebuilding it with c leaves takes c − 1 more combines. The detail of each
 * step is the node that it wrote or read.
 */
public final class FlatTree<V, A, O> implements Watchable<V, A, O> {
    private static final int FEWEST_LEAVES = 2;

    private final Aggregation<V, A, O> op;
    private final Trace trace;

    // region listing
    private List<A> tree;
    private int leaves = FEWEST_LEAVES;
    private int head;
    private int size;
    // endregion

    public FlatTree(Aggregation<V, A, O> aggregation) {
        this(aggregation, Trace.OFF);
    }

    public FlatTree(Aggregation<V, A, O> aggregation, Trace trace) {
        this.op = aggregation;
        this.trace = trace;
        this.tree = emptyNodes(2 * leaves);
    }

    // region listing
    @Override
    public void push(V value) {
        A x = op.unit(value);
        if (size == leaves) {
            resize(2 * leaves);
        }
        int leaf = leaves + (head + size++) % leaves;
        tree.set(leaf, x);
        trace.at("PUSH_LEAF", leaf);
        updateAbove(leaf);
    }

    @Override
    public void pop() {
        requireNotEmpty(this);
        int leaf = leaves + head;
        tree.set(leaf, op.empty());
        head = (head + 1) % leaves;
        size--;
        trace.at("POP_LEAF", leaf);
        updateAbove(leaf);
        if (size <= leaves / 4 && leaves > FEWEST_LEAVES) {
            resize(leaves / 2);
        }
    }

    private void updateAbove(int leaf) {
        for (int i = leaf / 2; i >= 1; i /= 2) {
            tree.set(i, op.combine(tree.get(2 * i), tree.get(2 * i + 1)));
            trace.at("UPDATE", i);
        }
    }

    private void resize(int count) {
        List<A> old = tree.subList(leaves, 2 * leaves);
        int oldHead = head;
        tree = emptyNodes(2 * count);
        leaves = count;
        head = 0;
        trace.at("RESIZE");
        for (int i = 0; i < size; i++) {
            tree.set(leaves + i, old.get((oldHead + i) % old.size()));
            trace.at("MOVE", leaves + i);
        }
        for (int i = leaves - 1; i >= 1; i--) {
            tree.set(i, op.combine(tree.get(2 * i), tree.get(2 * i + 1)));
            trace.at("REBUILD", i);
        }
    }

    @Override
    public @Nullable O eval() {
        int wrapped = head + size - leaves;
        if (wrapped <= 0) {
            return trace.result("EVAL_ROOT", op.finalize(tree.get(1)));
        }
        A agg = op.empty();
        for (int at = head, width; at < leaves; at += width) {
            width = Integer.lowestOneBit(at);
            agg = op.combine(agg, tree.get((leaves + at) / width));
            trace.at("EVAL_OLDER", (leaves + at) / width);
        }
        for (int at = 0, width; at < wrapped; at += width) {
            width = Integer.highestOneBit(wrapped - at);
            agg = op.combine(agg, tree.get((leaves + at) / width));
            trace.at("EVAL_NEWER", (leaves + at) / width);
        }
        return trace.result("EVAL_WRAPPED", op.finalize(agg));
    }
    // endregion

    @Override
    public int size() {
        return size;
    }

    @Override
    public void inspect(Inspector<V, A> inspector) {
        inspector.aggregates("tree", tree.subList(1, tree.size()));
        inspector.index("head", head);
        inspector.index("size", size);
    }

    @Override
    public void copyFrom(Watchable<V, A, O> other) {
        FlatTree<V, A, O> source = (FlatTree<V, A, O>) other;
        tree = new ArrayList<>(source.tree);
        leaves = source.leaves;
        head = source.head;
        size = source.size;
    }

    private List<A> emptyNodes(int count) {
        return new ArrayList<>(Collections.nCopies(count, op.empty()));
    }
}
