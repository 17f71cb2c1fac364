#pragma once

#include "core/model/buildoptions.h"

#include <QWidget>

// How a build from source is carried out. The options must outlive the form.
class BuildOptionsForm : public QWidget
{
    Q_OBJECT

public:
    explicit BuildOptionsForm(BuildOptions &options);
};
