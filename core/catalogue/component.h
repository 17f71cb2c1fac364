#pragma once

#include "stack.h"

// Something that a setup can contain, and that the user can choose.
struct Component
{
    QString id;
    Text name;
    QStringList needs = {};
    bool isDefault = false;
    bool isBuildOption = false; // means nothing to ready-made packages
    bool isCompanion = false;   // a wheel that is released with torch, and asked for beside it
    bool hasDeviceCode = false; // so its wheel comes with a package for each GPU target
    QStringList standsFor = {}; // recipes that need not be built on a base which has it
    QString rocmFolder = {};    // where its wheels put ROCm's headers and compiler
    Text purpose = {};          // of an application

    bool isApplication() const { return !purpose.isEmpty(); }
};

// How a component is added to the stacks that do not bring it along: from their channel, or by an
// add-on recipe.
struct Offer
{
    QString component;

    // It is for the stacks that one of these three names; an add-on's is for all if none does.
    QStringList stacks = {};
    QString channel = {};
    QString route = {};
    VersionRange rocm = {};
    QStringList targets = {}; // empty: all of the stack's
    VersionRange python = {};
    VersionRange torch = {};

    QString addOn = {}; // the name of its recipe
    bool needsPython = false;

    QString index = {};
    QString stackIndex = {}; // "only" or "extra", if it comes from the stack's own index
    QStringList requirements = {};
    QStringList afterwards = {};
    QStringList libraryFolders = {};
    StringMap environment = {};
    QStringList packages = {}; // the distribution's, or recipes
    Sizes sizes = {};

    bool isFor(const Stack &stack) const;
};
