package swlab.feature.code.picture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.recording.HeapObject;

/** Every variable that is drawn nowhere else, as {@code name = value} in a place of its own. One that has just changed is lit. */
final class VariablesPicture {
    private static final int LONGEST_VALUE = 24;
    private static final double MOST_OF_HEIGHT = 0.4;

    private final Easel easel;
    private final Pen pen;
    private final Map<String, Rect> places = new LinkedHashMap<>();
    private double height;

    VariablesPicture(Easel easel, List<Structure> drawn, Rect area) {
        double width = area.width();
        this.easel = easel;
        this.pen = Pen.mono(easel.nameSize(), Role.PLAIN);
        CodeRun run = easel.run();
        List<String> names = new ArrayList<>(run.extents.names());
        names.removeAll(run.pointers);
        names.removeAll(drawn.stream().map(Structure::name).toList());
        double pitch = pen.size() * 1.7;
        double x = 0;
        double y = 0;
        for (String name : names) {
            int items = run.extents.capacity(name);
            boolean collection =
                    run.structures().stream().anyMatch(each -> each.name().equals(name));
            int characters = Math.min(
                    LONGEST_VALUE,
                    collection ? Math.max(1, items) * (run.extents.width(name) + 2) : run.extents.width(name));
            double own = Math.min(width, pen.width(name + " = ") + pen.width("0") * characters + pen.size());
            if (x + own > width) {
                x = 0;
                y += pitch;
            }
            if (y + pitch > area.height() * MOST_OF_HEIGHT) {
                break;
            }
            places.put(name, new Rect(x, y, own, pitch - 3));
            x += own + pen.size() * 0.4;
            height = (y + pitch) / easel.unit();
        }
    }

    double height() {
        return height;
    }

    void draw(Rect band) {
        CodeFrame frame = easel.frame();
        places.forEach((name, offset) -> {
            String value = value(frame.now, name);
            if (!value.isEmpty()) {
                String key = "scalar-" + name;
                Rect place = offset.movedTo(band.x() + offset.x(), band.y() + offset.y());
                boolean changed = !value.equals(value(frame.before, name));
                easel.sketch().box(key, place, changed ? Role.WORK : Role.PLAIN, Look.WASH);
                easel.sketch().label(key + "/label", place.inset(pen.size() * 0.45, 0), pen, name + " = " + value);
                easel.sketch().spot(key, place, name + " = " + value);
            }
        });
    }

    private static String value(Scope scope, String name) {
        Datum scalar = scope.scalars().get(name);
        Scope.Contents contents = scope.collections().get(name);
        if (contents == null) {
            return scalar == null ? "" : scalar.text();
        }
        boolean oneNode =
                contents.kind() == HeapObject.Kind.OBJECT && contents.items().size() == 1;
        return oneNode ? contents.items().get(0).text() : CodeFrame.listed(contents.items());
    }
}
