module "network" {
  source = "./network"
  zones  = ["a", "b"]
}

module "database" {
  source     = "./database"
  subnet_ids = module.network.subnet_ids
}

resource "terraform_data" "assets_bucket" {
  provisioner "local-exec" {
    command = "sleep 1"
  }
}

resource "terraform_data" "load_balancer" {
  input = module.network.subnet_ids

  provisioner "local-exec" {
    command = "sleep 3"
  }
}

resource "terraform_data" "migrations" {
  input = module.database.endpoint

  provisioner "local-exec" {
    command = "sleep 2"
  }
}

resource "terraform_data" "app" {
  count = 2
  input = [terraform_data.migrations.id, terraform_data.assets_bucket.id]

  provisioner "local-exec" {
    command = "sleep 3"
  }
}

resource "terraform_data" "dns_record" {
  input = [terraform_data.load_balancer.id, terraform_data.app[*].id]

  provisioner "local-exec" {
    command = "sleep 1"
  }
}
