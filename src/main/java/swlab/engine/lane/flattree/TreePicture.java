package swlab.engine.lane.flattree;

import java.util.List;
import swlab.engine.lane.Columns;
import swlab.engine.lane.CombineMoves.Part;
import swlab.engine.lane.LaneView;
import swlab.engine.lane.Sizes;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;

/** The tree as it lies in its array, so its leaves follow the ring and not the stream above. */
final class TreePicture<A> {
    private static final Messages TEXT = Messages.of(TreePicture.class);
    private static final double LOWEST_ROW = 17;
    private static final double LEAST_DIGITS = 12;
    private static final int MOST_TERMS = 8;

    private final TreeNodes<A> nodes;
    private final LaneView<A> view;
    private final Sketch sketch;
    private final Rect room;

    TreePicture(TreeNodes<A> nodes, LaneView<A> view) {
        this.nodes = nodes;
        this.view = view;
        sketch = view.sketch();
        Rect area = view.area();
        room = Rect.between(
                area.x()
                        + Math.max(
                                view.sizes().gutter(area.width()), view.remark().width(TEXT.get("leaves")) + 12),
                area.y() + 3,
                area.right() - 4,
                area.bottom() - 1);
    }

    void draw() {
        double narrowest = Math.max(
                view.sizes().small() * 1.9,
                Columns.pitchFor(view.words().tape().longestText(), Math.max(LEAST_DIGITS, sketch.least())));
        double lowest = Math.max(LOWEST_ROW, sketch.least() * 1.4);
        if (nodes.leaves() * narrowest <= room.width() && nodes.levels() * lowest <= room.height()) {
            drawWhole();
        } else {
            new TreeSummary<>(nodes, view, this, room).draw();
        }
    }

    private void drawWhole() {
        Sizes sizes = view.sizes();
        double words = room.height() - sizes.line()
                        >= nodes.levels()
                                * Math.max(24, sizes.digit() * (view.options().large() ? 1.4 : 1.1))
                ? sizes.line()
                : 0;
        double pitch = Math.min(sizes.cell() * 1.8, (room.height() - words) / nodes.levels());
        double width = Math.min(room.width(), nodes.leaves() * sizes.digit() * 6);
        double height = pitch * nodes.levels();
        Rect tree =
                new Rect(room.centerX() - width / 2, room.y() + (room.height() - words - height) / 2, width, height);
        drawLevels(tree, nodes.levels());
        Rect oldest = place(nodes.leaves() + nodes.head(), tree, nodes.levels());
        markHead(tree.x() + width * nodes.head() / nodes.leaves(), oldest);
        double y = oldest.bottom() + sizes.line() * 0.65;
        sketch.note("head/name", oldest.x(), y, "head", view.name(Role.OLDER));
        if (nodes.wrapped() > 0) {
            sketch.note("wrapped", tree.x() + 2, y, TEXT.get("wrapped"), Pen.sans(sizes.small(), Role.NEWER));
        }
        Rect root = place(1, tree, nodes.levels());
        sketch.note("root/name", view.area().x(), root.centerY(), TEXT.get("root"), view.remark());
        sketch.note("leaves/name", view.area().x(), oldest.centerY(), TEXT.get("leaves"), view.remark());
        remarkOnRoot(root);
    }

    /** The top levels, down to the leaves if there are that many. */
    void drawLevels(Rect tree, int levels) {
        if (hasEdges(tree, levels)) {
            for (int node = 2; node < 1 << levels; node++) {
                Rect child = place(node, tree, levels);
                Rect parent = place(node / 2, tree, levels);
                boolean onPath = nodes.isWritten(node) && !nodes.isRebuilding();
                double x = parent.centerX() + (node % 2 == 0 ? -1 : 1) * Math.min(12, parent.width() / 5);
                sketch.line(
                        key(node) + "/edge",
                        onPath ? Role.PLAIN : Role.MUTED,
                        onPath ? 3 : 1.2,
                        Stroke.SOLID,
                        List.of(new Point(child.centerX(), child.y()), new Point(x, parent.bottom())));
            }
        }
        for (int node = 1; node < 1 << levels; node++) {
            drawNode(key(node), node, place(node, tree, levels), true);
        }
    }

    Rect place(int node, Rect tree, int levels) {
        double pitch = tree.height() / levels;
        double span = tree.width() * nodes.width(node) / nodes.leaves();
        Rect whole = new Rect(
                tree.x() + tree.width() * nodes.firstLeaf(node) / nodes.leaves(),
                tree.y() + TreeNodes.depth(node) * pitch,
                span,
                pitch);
        double margin = Math.min(5, Math.max(2, span / 16));
        if (!hasEdges(tree, levels)) {
            return whole.inset(margin, Math.max(1.5, pitch * 0.1));
        }
        double width = Math.min(span - 2 * margin, view.sizes().digit() * (3.2 + 1.5 * Math.min(6, nodes.width(node))));
        double height = Math.min(
                view.sizes().cell(),
                Math.max(pitch * 0.66, Math.min(pitch - 11, view.sizes().digit() * 1.3)));
        return whole.inset((span - width) / 2, (pitch - height) / 2);
    }

    /**
     * Draws a node. One that the eval reads has a second frame. One that waits to be recomputed is dashed and shows its
     * old value.
     */
    void drawNode(String key, int node, Rect bounds, boolean explained) {
        boolean used = nodes.used().contains(node);
        boolean stale = nodes.isStale(node);
        boolean free = nodes.count(node) == 0;
        boolean isLeaf = node >= nodes.leaves();
        Role role = role(node);
        Look look =
                stale ? Look.DASHED : nodes.isWritten(node) ? Look.STRONG : isLeaf || free ? Look.OUTLINE : Look.TINT;
        String value = view.options().hideResult() && nodes.coversWindow(node)
                ? "?"
                : view.words().aggregation().show(nodes.aggregate(node));
        if (free && (!stale || nodes.isRebuilding())) {
            view.cell(key, bounds, role, look, "·");
        } else if (stale) {
            view.cell(key, bounds, role, look, nodes.isRebuilding() ? "·" : value);
        } else if (isLeaf) {
            view.node(key, bounds, role, look, nodes.aggregate(node), view.unitLabels(nodes.arrival(node, 0)));
            sketch.comesFromOutside(key, LaneView.tapeKey(nodes.arrival(node, 0)));
        } else {
            view.explained(
                    key,
                    bounds,
                    role,
                    look,
                    nodes.aggregate(node),
                    value,
                    explained && nodes.count(node) <= MOST_TERMS ? nodes.expression(node) : value);
        }
        if (used) {
            sketch.box(key + "/used", bounds.inset(-2.5, -2.5), Role.ANSWER, Look.FRAME);
        }
        sketch.spot(
                key,
                bounds,
                TEXT.get(
                        stale ? "tip.stale" : free ? "tip.free" : "tip",
                        node,
                        Messages.count(nodes.width(node)),
                        nodes.expression(node),
                        value));
    }

    /** A node as it takes part in a combine. */
    Part part(int node) {
        Rect place = view.placeOf(key(node));
        return node >= nodes.leaves() ? Part.value(place, role(node), false) : Part.aggregate(place, role(node));
    }

    private Role role(int node) {
        if (nodes.used().contains(node)) {
            return Role.ANSWER;
        }
        if (nodes.isStale(node) || nodes.count(node) == 0) {
            return Role.MUTED;
        }
        return nodes.older(node) == 0 ? Role.NEWER : nodes.newer(node) == 0 ? Role.OLDER : Role.MIDDLE;
    }

    void markHead(double x, Rect row) {
        sketch.line(
                "head", Role.PLAIN, 2.6, Stroke.SOLID, List.of(new Point(x, row.y()), new Point(x, row.bottom() + 2)));
    }

    void remarkOnRoot(Rect root) {
        if (nodes.isStale(1)) {
            view.noteRight("root/remark", root, TEXT.get("root.stale"), view.remark());
        } else if (nodes.wrapped() > 0) {
            Pen pen = Pen.sans(view.sizes().small(), Role.MIDDLE);
            String text = TEXT.get("root.disordered");
            if (!view.noteRight("root/remark", root, text, pen)) {
                sketch.note(
                        "root/remark", root.centerX(), root.y() - view.sizes().line() * 0.6, text, pen.centered());
            }
        }
    }

    /** Whether there is enough height for edges. Without edges, each node is as wide as the leaves under it. */
    private boolean hasEdges(Rect tree, int levels) {
        return tree.height() / levels >= Math.max(38, view.sizes().small() * 2.4);
    }

    /** A leaf is keyed by its value, so that it arrives from the tape and moves in a resize. */
    String key(int node) {
        return node >= nodes.leaves() && nodes.count(node) > 0
                ? "value" + nodes.arrival(node, 0)
                : "node" + nodes.width(node) + "at" + nodes.firstLeaf(node);
    }
}
