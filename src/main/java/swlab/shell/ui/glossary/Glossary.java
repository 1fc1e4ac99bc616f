package swlab.shell.ui.glossary;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import swlab.engine.picture.Picture;
import swlab.engine.picture.Point;
import swlab.engine.text.Messages;

/** Explains the label that is pointed at. A label is known by its key, which is the same in every language. */
public final class Glossary {
    private static final Messages TEXT = Messages.of(Glossary.class);

    /** How near to a label, in pixels, counts as pointing at it. */
    private static final double NEAR = 4;

    private record Term(Pattern keys, String id) {
        Term(String keys, String id) {
            this(Pattern.compile(keys), id);
        }
    }

    /** The first that matches counts. */
    private static final List<Term> TERMS = List.of(
            new Term("tape:name", "stream"),
            new Term("tape:window/.*", "window"),
            new Term("tape:push", "push"),
            new Term("tape:pop|.*:oldest|.*:test.*/role", "pop"),
            new Term("tape:index.*", "index"),
            new Term("tape:time.*", "time"),
            new Term("tape:\\d+/label", "value"),
            new Term(".*:verdict.*", "verdict"),
            new Term(".*:(operand|sign|equals|combine).*", "combine"),
            new Term("(.*:)?result:.*", "result"),
            new Term(".*:results?\\d*(/.*)?", "results"),
            new Term("exact:.*", "exact"),
            new Term(".*:coins?([/:].*)?", "coins"),
            new Term(".*:xTitle", "operation"),
            new Term(".*:cost(:.*)?", "cost"),
            new Term("error:.*", "error"),
            new Term("bits\\d*:.*", "bits"),
            new Term(".*/top|.*:top/.*", "top"),
            new Term(".*:values_agg.*", "values_agg"),
            new Term(".*:(cum.*|older/.*|flip/.*)", "cum_aggs"),
            new Term("two-stack.*:(values?.*|newer/.*)", "valuesStack"),
            new Term(".*:popped.*", "popped"),
            new Term(".*:agg([/@].*)?", "agg"),
            new Term(".*:empty/.*", "empty"),
            new Term(".*:test.*", "test"),
            new Term(".*:dropped.*", "dropped"),
            new Term("flat-tree:head/.*", "head"),
            new Term(".*:fifo.*", "fifo"),
            new Term(".*:(best|word|searched).*", "best"),
            new Term(".*:(legend|marker)F", "markerF"),
            new Term(".*:(legend|marker)B", "markerB"),
            new Term(".*:(legend|marker)E", "markerE"),
            new Term(".*:(legend|marker)[LRA]", "markerFlip"),
            new Term(".*-lite:legend", "markers"),
            new Term(".*:region.*", "region"),
            new Term(".*-lite:front.*", "front"),
            new Term(".*-lite:back.*", "back"),
            new Term(".*:mid.*", "mid"),
            new Term(".*-lite:name|.*:wrapped", "ring"),
            new Term(".*:leaves.*", "leaves"),
            new Term(".*:root.*", "root"),
            new Term(".*:(flow|push_lost|pop_lost|lost)/.*", "compensation"),
            new Term(".*:residue.*", "residue"),
            new Term("lost:.*|.*:loss/.*|step\\d+:answer.*", "lost"),
            new Term("total/.*|step\\d+:.*|.*:(total|sum)/.*", "total"),
            new Term("plot:beyond.*", "beyond"),
            new Term("plot:.*distance", "distance"),
            new Term("plot:.*", "plot"),
            new Term(".*:head:legend", "aggregate"),
            new Term(".*:values?[/\\d].*", "values"));

    private Glossary() {}

    /** A picture's own sentence comes first. If it has only a value in full to offer, the glossary's sentence follows that. */
    public static String explain(Picture picture, Point point) {
        String own =
                picture.spotAt(point.x(), point.y()).map(Picture.Spot::tooltip).orElse("");
        if (own.endsWith(".")) {
            return own;
        }
        return picture.texts().stream()
                .filter(text -> text.bounds().inset(-NEAR, -NEAR).contains(point.x(), point.y()))
                .min(Comparator.comparingDouble(text -> Math.abs(text.y() - point.y())))
                .flatMap(text -> TERMS.stream()
                        .filter(term -> term.keys().matcher(text.key()).matches())
                        .findFirst())
                .map(term -> (own + "\n" + TEXT.get(term.id())).strip())
                .orElse(own);
    }
}
