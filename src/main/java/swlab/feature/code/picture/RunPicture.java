package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import swlab.engine.lane.ViewOptions;
import swlab.engine.picture.Face;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.picture.Sketch;
import swlab.feature.code.picture.Structure.Form;
import swlab.feature.code.problem.Problem;

/**
 * Lays a frame out in bands: variables, the input, the collections and the results. The layout depends on the whole run and
 * not on the step, so it holds still. A collection for which there is no room is written out among the variables.
 */
final class RunPicture {
    /** The height of a cell, in pixels, at which its value is still easy to read. */
    private static final double COMFORTABLE_UNIT = 40;

    private static final double CROWDED_UNIT = 34;
    private static final double LEAST_UNIT = 27;
    private static final double LARGEST_UNIT = 58;
    private static final double PROJECTED = 20;
    private static final double HEIGHT_FOR_KEY = 360;
    private static final int DEEPEST = 7;
    private static final List<Role> ROLES = List.of(Role.OLDER, Role.NEWER, Role.MIDDLE, Role.EXTRA);

    /** Its height is in units. */
    private record Band(double height, Consumer<Rect> drawing) {}

    private final CodeFrame frame;
    private final Sketch sketch;
    private final ViewOptions options;
    private final Rect area;

    RunPicture(CodeFrame frame, Sketch sketch, ViewOptions options) {
        this.frame = frame;
        this.sketch = sketch;
        this.options = options;
        this.area = sketch.area().inset(Math.min(20, sketch.area().width() * 0.02), 6);
    }

    void draw() {
        List<Structure> drawn = new ArrayList<>(frame.run.structures());
        double scale = Math.max(options.textScale(), Math.min(area.width() / 760, area.height() / 470));
        double unit = Math.min(LARGEST_UNIT * scale, area.width() / 11);
        // A long input gets smaller cells, so that more of it is in view.
        double across = frame.run.walk.values().size() * 0.3 * (frame.run.valueWidth + 2) + 2.5;
        unit = Math.min(unit, Math.max(CROWDED_UNIT * scale, area.width() / across));
        int depth = DEEPEST;
        while (true) {
            List<Band> bands = bands(drawn, unit, depth);
            double spare = area.height()
                    - unit * bands.stream().mapToDouble(Band::height).sum();
            if (spare >= 0 || (unit <= LEAST_UNIT && depth == 2 && drawn.isEmpty())) {
                place(bands, unit, spare);
                return;
            } else if (unit > (depth > 3 ? COMFORTABLE_UNIT : LEAST_UNIT)) {
                unit *= 0.96;
            } else if (depth > 2) {
                depth--;
            } else {
                drawn.remove(drawn.size() - 1);
            }
        }
    }

    private void place(List<Band> bands, double unit, double spare) {
        double gap = Math.max(0, Math.min(unit * 0.5, spare / bands.size()));
        double y = area.y() + Math.max(0, spare - gap * bands.size()) / 2;
        for (Band band : bands) {
            Rect place = new Rect(area.x(), y, area.width(), band.height() * unit);
            if (area.contains(place)) {
                band.drawing().accept(place);
            }
            y = place.bottom() + gap;
        }
    }

    /** The depth is how many rows a stack or a heap may have. */
    private List<Band> bands(List<Structure> drawn, double unit, int depth) {
        List<Structure> ordered =
                drawn.stream().sorted(Comparator.comparingInt(this::rank)).toList();
        double least = options.large() && unit >= COMFORTABLE_UNIT ? PROJECTED : 0;
        Easel bare = new Easel(frame, sketch, unit, least, 0, options.hideResult(), this::role);
        Easel easel = bare.withNamesWidth(namesWidth(drawn, bare));
        VariablesPicture variables = new VariablesPicture(easel, drawn, area);
        InputPicture input = new InputPicture(easel, drawn, area);
        ResultsPicture results = new ResultsPicture(easel, input);
        List<Band> bands = new ArrayList<>();
        bands.add(new Band(variables.height(), variables::draw));
        bands.add(new Band(input.height(), input::draw));
        List<Structure> stacks =
                ordered.stream().filter(each -> each.form() == Form.STACK).toList();
        for (Structure structure : ordered) {
            switch (structure.form()) {
                case ROW -> {
                    RowPicture row = new RowPicture(easel, structure, input);
                    bands.add(new Band(row.height(), row::draw));
                }
                case DEQUE -> bands.add(new Band(TubePicture.HEIGHT, new TubePicture(easel, structure, input)::draw));
                case HEAP -> {
                    HeapPicture heap = new HeapPicture(easel, structure, input, Math.min(4, depth), area.width());
                    bands.add(new Band(heap.height(), heap::draw));
                }
                case STACK -> {
                    if (structure.equals(stacks.get(0))) {
                        StacksPicture picture = new StacksPicture(easel, stacks, input, depth);
                        bands.add(new Band(picture.height(), picture::draw));
                    }
                }
            }
        }
        bands.add(new Band(ResultsPicture.HEIGHT, results::draw));
        KeyPicture key = new KeyPicture(easel, input);
        if (area.height() >= HEIGHT_FOR_KEY && key.height() > 0) {
            bands.add(new Band(key.height(), key::draw));
        }
        return bands;
    }

    /** Arrays that run beside the input go under it, and then whatever points into them. */
    private int rank(Structure structure) {
        if (structure.form() == Form.ROW) {
            return InputPicture.runsBeside(frame.run, structure) ? 0 : 4;
        }
        return structure.form() == Form.STACK ? 1 : structure.form() == Form.DEQUE ? 2 : 3;
    }

    /** Of two stacks, the one that takes the pushes holds the newer values, and has their colour. */
    private Role role(Structure structure) {
        if (structure.form() == Form.STACK && frame.run.recording.problem().form() == Problem.Form.QUEUE) {
            return structure.traits().takesPushes() ? Role.NEWER : Role.OLDER;
        }
        List<Structure> coloured = frame.run.structures().stream()
                .sorted(Comparator.comparing(each -> each.form() == Form.ROW))
                .toList();
        return ROLES.get(coloured.indexOf(structure) % ROLES.size());
    }

    private double namesWidth(List<Structure> drawn, Easel easel) {
        double unit = easel.unit();
        double widest = Math.max(unit * 1.5, Face.MONO.width(frame.run.outputName, easel.nameSize()));
        for (Structure structure : drawn) {
            if (structure.form() != Form.STACK) {
                widest = Math.max(widest, Face.MONO.width(structure.name(), easel.nameSize()));
                widest = Math.max(widest, Pen.sans(easel.noteSize(), Role.MUTED).width(structure.kind()));
            }
        }
        return Math.min(area.width() * 0.33, Math.max(widest, easel.noteSize() * 5.5) + unit * 0.25);
    }
}
