package swlab.shell.ui;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.TextBox;

/** An error of ours: what it means for the user, and a report to copy. */
final class FaultSheet extends VBox {
    private static final Messages TEXT = Messages.of(FaultSheet.class);

    FaultSheet(Throwable error) {
        getStyleClass().addAll("column", "fault");
        TextArea report = Controls.styled(Controls.growing(new TextBox(report(error))), "mono");
        report.setId("fault-report");
        report.setEditable(false);
        report.setAccessibleText(TEXT.get("fault.report"));
        getChildren()
                .addAll(
                        Controls.text(TEXT.get("fault.text")),
                        report,
                        Controls.primary("fault-copy", TEXT.get("fault.copy"), () -> Controls.copy(report.getText())));
    }

    private static String report(Throwable error) {
        StringWriter text = new StringWriter();
        text.append("swlab ")
                .append(requireNonNullElse(
                        FaultSheet.class.getPackage().getImplementationVersion(), "development build"))
                .append('\n');
        for (String key : List.of("os.name", "os.arch", "java.version", "javafx.version")) {
            text.append(key).append(' ').append(System.getProperty(key)).append('\n');
        }
        error.printStackTrace(new PrintWriter(text.append('\n')));
        return text.toString();
    }
}
