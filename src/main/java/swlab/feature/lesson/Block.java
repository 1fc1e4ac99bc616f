package swlab.feature.lesson;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** A piece of a page's prose. */
public sealed interface Block {
    /** The same block with each of its spans replaced. */
    default Block map(UnaryOperator<StyledText> change) {
        return this;
    }

    default List<StyledText> spans() {
        return List.of();
    }

    /** The marker is a list item's bullet or number, or empty. */
    record Paragraph(List<StyledText> spans, String marker, int depth) implements Block {
        @Override
        public Block map(UnaryOperator<StyledText> change) {
            return new Paragraph(spans.stream().map(change).toList(), marker, depth);
        }
    }

    record Code(String text) implements Block {}

    /** Rows of cells; the first row is the header. */
    record Table(List<List<List<StyledText>>> rows) implements Block {
        @Override
        public List<StyledText> spans() {
            return rows.stream().flatMap(List::stream).flatMap(List::stream).toList();
        }

        @Override
        public Block map(UnaryOperator<StyledText> change) {
            return new Table(rows.stream()
                    .map(row -> row.stream()
                            .map(cell -> cell.stream().map(change).toList())
                            .toList())
                    .toList());
        }
    }

    /** A picture file inside the lesson's folder. */
    record Figure(Path file, String description) implements Block {}
}
