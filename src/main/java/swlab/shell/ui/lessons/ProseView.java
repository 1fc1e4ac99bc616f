package swlab.shell.ui.lessons;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import swlab.feature.lesson.Block;
import swlab.feature.lesson.StyledText;
import swlab.shell.ui.kit.Controls;

/** Makes nodes of a lesson's prose. Every character of it ends up in a plain text node. */
final class ProseView {
    /** Code of up to so many characters, such as {@code i - k + 1}, is kept on one line. */
    private static final int UNBROKEN_CODE = 16;

    private final Consumer<StyledText> follow;

    ProseView(Consumer<StyledText> follow) {
        this.follow = follow;
    }

    Node of(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            return paragraph(paragraph);
        }
        if (block instanceof Block.Table table) {
            return table(table);
        }
        if (block instanceof Block.Figure figure) {
            return figure(figure);
        }
        return Controls.text(((Block.Code) block).text(), "mono", "listing");
    }

    TextFlow flow(List<StyledText> spans, String... styles) {
        TextFlow flow = Controls.styled(Controls.styled(new TextFlow(), "prose"), styles);
        spans.forEach(span -> flow.getChildren().add(text(span)));
        flow.setAccessibleText(StyledText.plain(spans));
        flow.setMinHeight(Region.USE_PREF_SIZE);
        return flow;
    }

    private Node paragraph(Block.Paragraph paragraph) {
        TextFlow flow = flow(paragraph.spans());
        if (paragraph.depth() == 0) {
            return flow;
        }
        HBox item = new HBox();
        for (int level = 1; level <= paragraph.depth(); level++) {
            Label marker = Controls.styled(new Label(level == paragraph.depth() ? paragraph.marker() : ""), "marker");
            item.getChildren().add(marker);
        }
        flow.setPrefWidth(0);
        item.getChildren().add(Controls.growing(flow));
        return item;
    }

    private Node table(Block.Table table) {
        GridPane grid = Controls.styled(new GridPane(), "prose-table");
        int columns = table.rows().stream().mapToInt(List::size).max().orElse(0);
        for (int column = 0; column < columns; column++) {
            ColumnConstraints even = new ColumnConstraints();
            even.setPercentWidth(100.0 / columns);
            grid.getColumnConstraints().add(even);
        }
        for (int row = 0; row < table.rows().size(); row++) {
            List<List<StyledText>> cells = table.rows().get(row);
            for (int column = 0; column < columns; column++) {
                List<StyledText> cell = column < cells.size() ? cells.get(column) : List.of();
                grid.add(flow(cell, row == 0 ? "head-cell" : "body-cell"), column, row);
            }
        }
        return grid;
    }

    private static Node figure(Block.Figure figure) {
        try (InputStream in = Files.newInputStream(figure.file())) {
            Image image = new Image(in);
            if (image.isError()) {
                return Controls.text(figure.description(), "muted");
            }
            ImageView view = new ImageView(image);
            view.setPreserveRatio(true);
            view.setAccessibleText(figure.description());
            HBox frame = new HBox(view);
            frame.setMinWidth(0);
            frame.setPrefWidth(0);
            view.fitWidthProperty().bind(Bindings.min(image.getWidth(), frame.widthProperty()));
            return frame;
        } catch (IOException gone) {
            return Controls.text(figure.description(), "muted");
        }
    }

    private Text text(StyledText span) {
        boolean unbroken =
                span.styles().contains(StyledText.Style.CODE) && span.text().length() <= UNBROKEN_CODE;
        Text text = Controls.styled(new Text(unbroken ? span.text().replace(' ', '\u00A0') : span.text()), "word");
        span.styles()
                .forEach(
                        style -> text.getStyleClass().add("word-" + style.name().toLowerCase(Locale.ROOT)));
        if (span.styles().contains(StyledText.Style.ITALIC)) {
            Italic.load();
        }
        if (span.isLink()) {
            // A Hyperlink control cannot break across lines.
            text.getStyleClass().add("link");
            text.setFocusTraversable(true);
            text.setAccessibleRole(AccessibleRole.HYPERLINK);
            text.setAccessibleText(span.text());
            text.setOnMouseClicked(event -> follow.accept(span));
            text.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ENTER) {
                    event.consume();
                    follow.accept(span);
                }
            });
        }
        return text;
    }
}
