version: 2
title: No seed
