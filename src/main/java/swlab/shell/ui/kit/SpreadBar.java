package swlab.shell.ui.kit;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Groups of controls spread over a line, the last at the right. Those that do not fit move to the next line. */
public final class SpreadBar extends Pane {
    private static final double GAP = 8;

    private final boolean spreads;

    public SpreadBar(Node... groups) {
        this(true, groups);
        getStyleClass().add("bar");
    }

    private SpreadBar(boolean spreads, Node... children) {
        super(children);
        this.spreads = spreads;
    }

    /** A group whose controls stay side by side at the left, and wrap in the same way. */
    public static SpreadBar group(Node... controls) {
        return new SpreadBar(false, controls);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return this.<Node>getManagedChildren().stream()
                        .mapToDouble(node -> width(node, Double.MAX_VALUE) + GAP)
                        .sum()
                - GAP
                + snappedLeftInset()
                + snappedRightInset();
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        double room = room(width < 0 ? getWidth() : width);
        return lines(room).stream()
                        .mapToDouble(line -> height(line, room) + GAP)
                        .sum()
                - GAP
                + snappedTopInset()
                + snappedBottomInset();
    }

    @Override
    protected void layoutChildren() {
        double room = room(getWidth());
        double y = snappedTopInset();
        for (List<Node> line : lines(room)) {
            double spare =
                    room - line.stream().mapToDouble(node -> width(node, room)).sum();
            double height = height(line, room);
            double x = snappedLeftInset();
            for (Node node : line) {
                layoutInArea(node, x, y, width(node, room), height, 0, HPos.LEFT, VPos.CENTER);
                x += width(node, room) + (spreads ? spare / Math.max(1, line.size() - 1) : GAP);
            }
            y += height + GAP;
        }
    }

    private double room(double width) {
        return width <= 0 ? Double.MAX_VALUE : width - snappedLeftInset() - snappedRightInset();
    }

    private List<List<Node>> lines(double room) {
        List<List<Node>> lines = new ArrayList<>();
        double used = 0;
        for (Node node : this.<Node>getManagedChildren()) {
            if (lines.isEmpty() || used + width(node, room) > room) {
                lines.add(new ArrayList<>());
                used = 0;
            }
            lines.get(lines.size() - 1).add(node);
            used += width(node, room) + GAP;
        }
        return lines;
    }

    private double width(Node node, double room) {
        return Math.min(room, snapSizeX(node.prefWidth(-1)));
    }

    private double height(List<Node> line, double room) {
        return line.stream()
                .mapToDouble(node -> snapSizeY(node.prefHeight(width(node, room))))
                .max()
                .orElse(0);
    }
}
