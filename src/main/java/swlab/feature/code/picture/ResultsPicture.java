package swlab.feature.code.picture;

import java.util.List;
import java.util.stream.Stream;
import swlab.engine.picture.Align;
import swlab.engine.picture.Cell;
import swlab.engine.picture.Face;
import swlab.engine.picture.Look;
import swlab.engine.picture.Pen;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Role;
import swlab.engine.text.Messages;
import swlab.feature.code.problem.Datum;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.recording.Recording;

/** The results so far, over the ones that they should be. A window's result stands under its newest value. */
final class ResultsPicture {
    static final double HEIGHT = 1.65;

    private static final Messages TEXT = Messages.of(ResultsPicture.class);
    private static final int SAMPLED = 200;

    private final Easel easel;
    private final InputPicture input;
    private final Recording recording;

    ResultsPicture(Easel easel, InputPicture input) {
        this.easel = easel;
        this.input = input;
        this.recording = easel.run().recording;
    }

    void draw(Rect band) {
        CodeFrame frame = easel.frame();
        List<Datum> output = frame.output();
        List<Datum> expected = recording.expected();
        Problem problem = recording.problem();
        int total = Math.max(expected.size(), recording.got().size());
        boolean underInput = problem.form() == Problem.Form.EACH_WINDOW;
        int offset = underInput ? easel.run().walk.k() - 1 : 0;
        CellRow row = underInput ? input.columns() : ownRow(band, total, output.size());
        double height = easel.unit() * 0.8;
        double y = band.y() + easel.unit() * 0.15;
        Rect under = Rect.between(band.x(), y + height + 3, band.x() + easel.namesWidth(), band.bottom());
        String name = easel.run().outputName;
        name = !name.isEmpty() ? name : TEXT.get(problem.form() == Problem.Form.ONE_NUMBER ? "result" : "results");
        easel.name("results", band, y + height / 2, name, "", Role.PLAIN);
        boolean compares = !easel.run().isExample;
        if (compares) {
            easel.sketch().label("expected", under, easel.note(Role.MUTED), TEXT.get("expected"));
        }
        int before = frame.outputBefore().size();
        for (int at = Math.max(0, row.first() - offset); at < Math.min(total, row.end() - offset); at++) {
            boolean given = at < output.size() && !(easel.hideResult() && at >= before);
            boolean right = given && at < expected.size() && problem.accepts(expected.get(at), output.get(at));
            boolean wrong = given
                    ? !right
                    : frame.isEnd() && !easel.hideResult() && recording.ending() == Recording.Ending.FINISHED;
            if (given || at < expected.size()) {
                String text = given ? easel.run().reader.text(frame.step, output.get(at)) : "";
                Look look = !given ? Look.DASHED : at >= before || wrong ? Look.STRONG : Look.TINT;
                Cell.of(text, wrong ? Role.WRONG : right ? Role.ANSWER : Role.MUTED, look, easel.valueSize())
                        .draw(easel.sketch(), "result" + at, row.cell(at + offset, y, height));
            }
            if (compares && (given || (at < expected.size() && !easel.hideResult()))) {
                String text = at < expected.size() ? expected.get(at).text() : TEXT.get("none");
                Pen pen = new Pen(
                        wrong ? Face.MONO_BOLD : Face.MONO,
                        easel.nameSize(),
                        wrong ? Role.WRONG : Role.MUTED,
                        Align.CENTER);
                Rect place = row.cell(at + offset, under.y(), under.height());
                easel.sketch().label("expected" + at, place, pen, text);
            }
        }
    }

    private CellRow ownRow(Rect band, int total, int focus) {
        int characters = Stream.concat(
                        recording.expected().stream().limit(SAMPLED),
                        recording.got().stream().limit(SAMPLED))
                .mapToInt(result -> result.text().length())
                .max()
                .orElse(1);
        double least = Face.MONO.width("0", easel.valueSize() * 0.7) * (characters + 1) + 14;
        return CellRow.of(
                easel.content(band),
                Math.max(least, easel.unit() * 0.7),
                Math.max(least * 1.4, easel.unit() * 1.6),
                total,
                focus);
    }
}
