package swlab.engine.lane.flattree;

import java.util.List;
import java.util.stream.IntStream;
import swlab.engine.lane.LaneView;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Stroke;
import swlab.engine.text.Messages;

/** A tree too large to draw: its top levels, its leaves as one band, and the nodes of the path and of the eval in rows. */
record TreeSummary<A>(TreeNodes<A> nodes, LaneView<A> view, TreePicture<A> picture, Rect room) {
    private static final Messages TEXT = Messages.of(TreeSummary.class);
    private static final int GAP = -1;

    void draw() {
        int rows = Math.max(2, (int) (room.height() / Math.max(22, view.sizes().small() * (view.alone() ? 2.5 : 1.8))));
        int fitting =
                TreeNodes.depth(Math.max(1, (int) (room.width() / (view.sizes().small() * 5)))) + 1;
        int levels = Math.max(0, Math.min(Math.min(fitting, nodes.levels() - 2), rows - 4));
        rows = levels > 0 ? levels + 4 : Math.min(rows, 3);
        double pitch = Math.min(room.height() / rows, view.sizes().cell() * 1.2);
        double bottom = room.centerY() + rows * pitch / 2;
        Rect band = row(bottom - 3 * pitch, pitch);
        if (levels > 0) {
            drawTop(new Rect(room.x(), bottom - rows * pitch, room.width(), levels * pitch), levels, band);
        }
        if (rows > 2) {
            drawBand(band);
        }
        Rect path = row(bottom - 2 * pitch, pitch);
        if (nodes.path().isEmpty() && nodes.isResized()) {
            view.sketch()
                    .note(
                            "rebuilt",
                            path.x(),
                            path.centerY(),
                            TEXT.get(
                                    nodes.isRebuilding() ? "rebuilding" : "rebuilt",
                                    Messages.count(nodes.leaves()),
                                    Messages.count(nodes.built()),
                                    Messages.count(nodes.leaves() - 1)),
                            view.remark());
        }
        drawChain("path", nodes.path(), path, true);
        drawChain("eval", nodes.used(), row(bottom - pitch, pitch), false);
    }

    private void drawTop(Rect tree, int levels, Rect band) {
        picture.drawLevels(tree, levels);
        List<Integer> path = nodes.path();
        double x = band.x();
        if (!path.isEmpty()) {
            Rect lowest = picture.place(path.get(path.size() - levels), tree, levels);
            x = leafX(nodes.firstLeaf(path.get(0)) + 0.5);
            view.sketch()
                    .line(
                            "descent",
                            Role.PLAIN,
                            2.2,
                            Stroke.DASHED,
                            List.of(new Point(x, band.y()), new Point(lowest.centerX(), lowest.bottom())));
        }
        // The label goes on the side that the path does not cross.
        Rect side = new Rect(
                x < room.centerX() ? room.centerX() : room.x(),
                tree.bottom(),
                room.width() / 2,
                band.y() - tree.bottom());
        view.sketch().label("levels", side, view.remark().centered(), TEXT.get("levels", nodes.levels() - levels - 1));
        Rect root = picture.place(1, tree, levels);
        view.sketch().note("root/name", view.area().x(), root.centerY(), TEXT.get("root"), view.remark());
        picture.remarkOnRoot(root);
    }

    private void drawBand(Rect band) {
        int olderEnd = nodes.head() + nodes.unwrapped();
        drawRun("newer", 0, nodes.wrapped(), band, Role.NEWER);
        drawRun("free", nodes.wrapped(), nodes.head(), band, Role.MUTED);
        drawRun("older", nodes.head(), olderEnd, band, Role.OLDER);
        drawRun("free.after", olderEnd, nodes.leaves(), band, Role.MUTED);
        picture.markHead(leafX(nodes.head()), band);
        view.sketch().note("leaves/name", view.area().x(), band.centerY(), TEXT.get("leaves"), view.remark());
    }

    private void drawRun(String key, int from, int to, Rect band, Role role) {
        if (from < to) {
            Rect run = Rect.between(leafX(from), band.y(), leafX(to), band.bottom());
            String count = Messages.count(to - from);
            String text =
                    TEXT.get(role == Role.MUTED ? "run.free" : nodes.wrapped() == 0 ? "run.all" : "run." + key, count);
            Pen pen = Pen.sans(view.sizes().small(), role).centered();
            view.sketch().box("run/" + key, run, role, role == Role.MUTED ? Look.DASHED : Look.TINT);
            if (pen.width(count) + 6 <= run.width()) {
                view.sketch()
                        .label(
                                "run/" + key + "/label",
                                run.inset(Math.min(8, (run.width() - pen.width(count)) / 2), 1),
                                pen,
                                text,
                                count);
            }
            view.sketch().spot("run/" + key, run, text);
        }
    }

    private void drawChain(String name, List<Integer> chain, Rect row, boolean climbs) {
        double link = view.sizes().small() * 1.4;
        int most = Math.max(3, (int) (row.width() / (view.sizes().small() * 6.5 + link)));
        double pitch = (row.width() + link) / most;
        int before = -1;
        List<Integer> shown = elide(chain.size(), most, chain.indexOf(nodes.current()));
        for (int i = 0; i < shown.size(); i++) {
            Rect cell = new Rect(row.x() + i * pitch, row.y(), pitch - link, row.height());
            int index = shown.get(i);
            if (index == GAP) {
                view.hidden(name + "/gap" + i, cell, shown.get(i + 1) - before - 1, Role.MUTED);
            } else {
                picture.drawNode(name + index, chain.get(index), cell, false);
                before = index;
            }
            if (i > 0) {
                view.sketch()
                        .line(
                                name + "/link" + i,
                                cell.x() - link + 3,
                                cell.centerY(),
                                cell.x() - 3,
                                cell.centerY(),
                                Role.MUTED,
                                climbs ? Stroke.ARROW : Stroke.SOLID);
            }
        }
        view.sketch().note(name + "/name", view.area().x(), row.centerY(), TEXT.get("row." + name), view.remark());
    }

    /** The indexes to show: both ends and the one in focus, with {@link #GAP} for each run left out. */
    private static List<Integer> elide(int count, int most, int focus) {
        if (count <= most) {
            return IntStream.range(0, count).boxed().toList();
        }
        IntStream.Builder shown = IntStream.builder();
        if (focus < 0) {
            IntStream.range(0, (most - 1) / 2).forEach(shown);
            shown.add(GAP);
            IntStream.range(count - most / 2, count).forEach(shown);
        } else if (focus < most - 2) {
            IntStream.range(0, most - 2).forEach(shown);
            shown.add(GAP).add(count - 1);
        } else if (focus >= count - (most - 2) || most < 5) {
            shown.add(0).add(GAP);
            IntStream.range(count - (most - 2), count).forEach(shown);
        } else {
            shown.add(0).add(GAP);
            IntStream.rangeClosed(focus - (most - 5), focus).forEach(shown);
            shown.add(GAP).add(count - 1);
        }
        return shown.build().boxed().toList();
    }

    private double leafX(double leaf) {
        return room.x() + room.width() * leaf / nodes.leaves();
    }

    private Rect row(double y, double pitch) {
        return new Rect(room.x(), y, room.width(), pitch).inset(0, Math.max(2.5, pitch * 0.12));
    }
}
