package swlab.engine.lane.flattree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.lane.Event;
import swlab.engine.lane.Lists;
import swlab.engine.lane.Step;

/** The tree after one step: which arrivals each node covers, and what the operation has done to it. */
final class TreeNodes<A> {
    private final Step<A> step;
    private final int held;
    private final int builtFrom;
    private final int leaf;
    private final List<Integer> used = new ArrayList<>();

    TreeNodes(Step<A> step) {
        this.step = step;
        int size = step.state().size();
        held = step.at("RESIZE") ? 0 : step.at("MOVE") ? current() - leaves() + 1 : size;
        builtFrom = step.at("RESIZE", "MOVE") ? leaves() : step.at("REBUILD") ? current() : 1;
        if (step.events().isEmpty() || isRebuilding() || (step.isPop() && isResized())) {
            leaf = 0;
        } else {
            leaf = leaves() + Math.floorMod(head() + (step.isPush() ? size : 0) - 1, leaves());
        }
        if (step.at("EVAL_ROOT")) {
            used.add(1);
        }
        for (Event<A> event : Lists.reverse(step.events())) {
            if (event.name().equals("EVAL_OLDER") || event.name().equals("EVAL_NEWER")) {
                used.add(0, event.detail());
            } else if (!event.name().equals("EVAL_WRAPPED")) {
                break;
            }
        }
    }

    int leaves() {
        return (step.state().aggregates("tree").size() + 1) / 2;
    }

    int levels() {
        return depth(leaves()) + 1;
    }

    int head() {
        return step.state().index("head");
    }

    /** How many leaves, from the first, hold the newer values that have wrapped round. */
    int wrapped() {
        return Math.max(0, head() + held - leaves());
    }

    /** How many leaves, from the head, hold the older values. */
    int unwrapped() {
        return held - wrapped();
    }

    A aggregate(int node) {
        return step.state().aggregates("tree").get(node - 1);
    }

    /** The node that the step just taken wrote or read, or 0. */
    int current() {
        return step.events().isEmpty() ? 0 : step.event().detail();
    }

    boolean isRebuilding() {
        return step.at("RESIZE", "MOVE", "REBUILD");
    }

    /** How many of the nodes above the leaves a rebuild has filled. */
    int built() {
        return leaves() - builtFrom;
    }

    boolean isResized() {
        return step.passed("RESIZE");
    }

    /** From the leaf that this operation changes up to the root; empty if the tree was rebuilt since. */
    List<Integer> path() {
        return IntStream.iterate(leaf, node -> node > 0, node -> node / 2)
                .boxed()
                .toList();
    }

    /** The nodes that the eval has read so far, oldest values first. */
    List<Integer> used() {
        return used;
    }

    /** Whether a node has yet to catch up with the leaves below it. */
    boolean isStale(int node) {
        return node < builtFrom || (step.at("PUSH_LEAF", "POP_LEAF", "UPDATE") && isOnPath(node) && node < current());
    }

    boolean isWritten(int node) {
        return isRebuilding() ? node == current() : isOnPath(node) && !isStale(node);
    }

    /** How many leaves lie under a node. */
    int width(int node) {
        return leaves() >> depth(node);
    }

    int firstLeaf(int node) {
        return node * width(node) - leaves();
    }

    int newer(int node) {
        return overlap(node, 0, wrapped());
    }

    int older(int node) {
        return overlap(node, head(), head() + unwrapped());
    }

    int count(int node) {
        return newer(node) + older(node);
    }

    /** One of the values under a node, counted in the order of the leaves: wrapped values come first. */
    int arrival(int node, int index) {
        int position = index < newer(node)
                ? firstLeaf(node) + index + leaves()
                : Math.max(firstLeaf(node), head()) + index - newer(node);
        return step.first() + position - head();
    }

    String expression(int node) {
        int newerFrom = arrival(node, 0);
        int olderFrom = arrival(node, newer(node));
        return step.words().expression(newerFrom, newerFrom + newer(node), olderFrom, olderFrom + older(node));
    }

    boolean coversWindow(int node) {
        return count(node) > 0 && count(node) == step.size();
    }

    static int depth(int node) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(node);
    }

    private boolean isOnPath(int node) {
        return leaf > 0 && leaf / width(node) == node;
    }

    private int overlap(int node, int from, int to) {
        return Math.max(0, Math.min(to, firstLeaf(node) + width(node)) - Math.max(from, firstLeaf(node)));
    }
}
